// Small helps for the account, group and sharing pages. Every form works without them.
import "./share.js";

for (const form of document.querySelectorAll("form[data-show-password]")) {
  const fields = [...form.querySelectorAll("input[type=password]")];
  if (!fields.length) continue;
  const box = Object.assign(document.createElement("input"), { type: "checkbox" });
  const label = Object.assign(document.createElement("label"), { className: "tick soft small" });
  const show = (shown) => fields.forEach((field) => (field.type = shown ? "text" : "password"));
  label.append(box, form.dataset.showPassword);
  fields.at(-1).closest(".field").append(label);
  box.addEventListener("change", () => show(box.checked));
  // Or the browser would remember it as ordinary text.
  form.addEventListener("submit", () => show(false));
}

const zones = document.querySelector("details [name=timezone]");
if (zones?.form.matches("[data-guess-zone]")) {
  // Browsers still call some zones by former names.
  const RENAMED = { "Asia/Calcutta": "Asia/Kolkata", "Asia/Katmandu": "Asia/Kathmandu", "Europe/Kiev": "Europe/Kyiv" };
  const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const known = [...zones.options].find((option) => option.value === (RENAMED[here] ?? here));
  if (known) known.selected = true;
}
if (zones) {
  const name = () => (zones.form.querySelector("[data-zone]").textContent = zones.selectedOptions[0].text);
  zones.addEventListener("change", name);
  name();
}
