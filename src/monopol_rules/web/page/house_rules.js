// A field for each house rule that the server describes. `values` is as the server takes and gives them.
import { make } from "./elements.js";
import { say } from "./words.js";

const asText = (value) => String(value ?? "").trim();

// An option is one setting, or one for each of its `numbers`.
function settingsOf(option, values) {
  const { word } = option;
  if (!option.numbers) return [{ ...option, name: `rules.${word}`, given: values[word], set: (value) => (values[word] = value) }];
  return option.numbers.map((number) => ({
    ...number, name: `rules.${word}.${number.word}`, given: values[word]?.[number.word],
    set: (value) => (values[word] = { ...values[word], [number.word]: value }),
  }));
}

// An empty field means no limit where there is such a thing, and elsewhere the usual number.
const isChanged = ({ given, usual, orNone }) => given !== undefined && asText(given) !== asText(usual) && (asText(given) || orNone);

export function houseRules(options, values, changed, attributes = {}) {
  const count = options.flatMap((option) => settingsOf(option, values)).filter(isChanged).length;
  return make("details", { class: "house-rules", ...attributes },
    make("summary", {}, say("houseRules"), " ", make("span", {}, count > 0 && say("changed", { count }))),
    make("div", {}, options.map((option) => optionField(option, values, changed))));
}

function optionField(option, values, changed) {
  function field({ name, given, usual, members, orNone, set }) {
    const value = given === undefined ? usual : given;
    function oninput({ target }) {
      set(target.type === "checkbox" ? target.checked : target.value);
      changed();
    }
    if (members) return make("select", { name, oninput }, members.map(({ word, label }) => make("option", { value: word, selected: word === value && "" }, label)));
    if (typeof usual === "boolean") return make("input", { name, type: "checkbox", checked: value === true && "", oninput });
    return make("input", { name, inputmode: "numeric", maxlength: 12, value: value ?? "", placeholder: orNone ? say("none") : (usual ?? "–"), oninput });
  }
  const caption = [option.label, option.high && make("small", {}, option.limits)], settings = settingsOf(option, values);
  if (!option.numbers) return make("label", {}, make("span", {}, caption), field(settings[0]));
  return make("fieldset", { name: `rules.${option.word}` }, make("legend", {}, caption),
    settings.map((setting) => make("label", {}, make("span", {}, setting.label), field(setting))));
}
