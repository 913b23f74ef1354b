// A field for each house rule that the server describes. `settings` holds what the player has touched.
import { make } from "./elements.js";
import { say } from "./words.js";

// An option is one setting, or one for each of its `numbers`.
const settingsOf = (option) =>
  option.numbers?.map((number) => ({ ...option, ...number, word: `${option.word} ${number.word} =` })) ?? [option];
const current = (setting, settings) => settings[setting.word] ?? String(setting.usual ?? "");

// An empty field means no limit where there is such a thing, and elsewhere the usual number.
function changes(options, settings) {
  const isChanged = (setting) => {
    const value = current(setting, settings).trim();
    return value !== String(setting.usual ?? "") && (value || setting.orNone);
  };
  return options.flatMap(settingsOf).filter(isChanged);
}

export const changedCount = (options, settings) => changes(options, settings).length;

// As the library's parse_rules reads them.
export const asTyped = (options, settings) =>
  changes(options, settings).map((setting) => `${setting.word} ${current(setting, settings).trim() || "none"}`).join("; ");

export function optionField(option, settings, changed) {
  function field(setting) {
    const value = current(setting, settings);
    function oninput({ target }) {
      settings[setting.word] = target.type === "checkbox" ? String(target.checked) : target.value;
      changed();
    }
    if (setting.members) {
      const members = setting.members.map(({ word, label }) => make("option", { value: word, selected: word === value && "" }, label));
      return make("select", { oninput }, members);
    }
    if (typeof setting.usual === "boolean") return make("input", { type: "checkbox", checked: value === "true" && "", oninput });
    const placeholder = setting.orNone ? say("none") : (setting.usual ?? "–");
    return make("input", { inputmode: "numeric", maxlength: 12, value, placeholder, oninput });
  }
  const caption = [option.label, option.high && make("small", {}, option.limits)];
  if (!option.numbers) return make("label", {}, make("span", {}, caption), field(option));
  return make("fieldset", {}, make("legend", {}, caption),
    settingsOf(option).map((setting) => make("label", {}, make("span", {}, setting.label), field(setting))));
}
