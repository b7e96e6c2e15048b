import type { Handling } from "../../../src/game/handling.ts";
import { missingFor, RECIPES } from "../../../src/game/recipes.ts";
import { hud } from "../../app/hud.ts";
import { itemText, text } from "../../i18n/text.ts";
import { ItemIcon, stackText } from "../slot.tsx";

/** In a fixed order, so that a recipe does not move from under the pointer when it runs out. */
export function Recipes({ handle }: { handle(handling: Handling): void }) {
  return (
    <div class="recipes">
      {RECIPES.map((recipe) => {
        const missing = missingFor(recipe, hud.inventory.value);
        const isReady = missing.length === 0;
        return (
          <button
            type="button"
            key={recipe.name}
            class="recipe"
            aria-disabled={!isReady}
            title={text("craft", itemText(recipe.makes.item))}
            onClick={() => isReady && handle({ type: "craft", recipe: recipe.name })}
          >
            <ItemIcon item={recipe.makes.item} />
            <span>
              <strong>{stackText(recipe.makes)}</strong>
              {!isReady && <small>{text("missing", missing.map(stackText).join(", "))}</small>}
            </span>
            {recipe.needs.map((need) => (
              <span key={need.item} class="need" title={stackText(need)}>
                <ItemIcon item={need.item} />
                {need.count}
              </span>
            ))}
          </button>
        );
      })}
    </div>
  );
}
