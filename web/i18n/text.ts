import { computed } from "@preact/signals";
import { settings } from "../app/settings.ts";
import { en, type TextKey, type Translation } from "./en.ts";
import { ja } from "./ja.ts";
import { ko } from "./ko.ts";

const TRANSLATIONS: Record<string, Translation> = { en: { texts: en, items: {} }, ko, ja };
export const LANGUAGE_NAMES = { en: "English", ko: "한국어", ja: "日本語" };

export const language = computed(() =>
  [settings.value.language, ...navigator.languages.map((tag) => tag.split("-")[0])]
    .find((code) => Object.hasOwn(TRANSLATIONS, code)) ?? "en"
);

/** `value` takes the place of `{}`. */
export function text(key: TextKey, value = ""): string {
  return TRANSLATIONS[language.value].texts[key].replace("{}", () => value);
}

export function problemText(code: string): string {
  const key = `problem.${code}`;
  return key in en ? text(key as TextKey) : text("problem.other", code);
}

export function itemText(name: string): string {
  return TRANSLATIONS[language.value].items[name] ??
    name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");
}
