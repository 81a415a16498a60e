/* The reader's choices. They hold for every system, and only what was chosen is remembered. */

const SETTINGS_KEY = "bidtree.settings";
const SWITCHES = ["letters", "four-colour", "petit-bridge"];

function applySettings() {
  const variant = field("petit-bridge").checked ? "petit-bridge" : "classic";
  useNotation(new Notation(field("locale").value, variant, field("letters").checked));
  root.classList.toggle("four-colour", field("four-colour").checked);
  // Petit-bridge has letters and colours of its own.
  field("letters").disabled = field("four-colour").disabled = variant !== "classic";
}

function startSettings() {
  const chosen = recall("localStorage", SETTINGS_KEY);
  /**
   * @param {string} name
   * @param {string | boolean} value
   */
  const change = (name, value) => {
    remember("localStorage", SETTINGS_KEY, { ...recall("localStorage", SETTINGS_KEY), [name]: value });
    applySettings();
  };

  const locale = field("locale");
  locale.value = Object.hasOwn(STRINGS, chosen.locale) ? chosen.locale : notation.locale;
  locale.addEventListener("change", () => change("locale", locale.value));
  for (const name of SWITCHES) {
    field(name).checked = Boolean(chosen[name] ?? name === notation.variant);
    field(name).addEventListener("change", () => change(name, field(name).checked));
  }
  labelControls();
  applySettings();
}
