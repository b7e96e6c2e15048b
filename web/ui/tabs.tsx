interface TabsProps<Tab> {
  tabs: readonly Tab[];
  chosen?: Tab;
  name(tab: Tab): string;
  choose(tab: Tab): void;
  /** A class for its look. */
  kind?: string;
}

/** A row of buttons, one of which is pressed. */
export function Tabs<Tab>({ tabs, chosen, name, choose, kind = "row tabs" }: TabsProps<Tab>) {
  return (
    <div class={kind}>
      {tabs.map((tab) => (
        <button
          type="button"
          key={String(tab)}
          aria-pressed={tab === chosen}
          onClick={() => choose(tab)}
        >
          {name(tab)}
        </button>
      ))}
    </div>
  );
}
