// A guest's phone: keeps what is typed, asks the server for its score, and sends it through the outbox.
import { follow, patch, pulse } from "./follow.js";
import { fieldsOf, fill, forget, keep, kept, keysFrom } from "./kept.js";
import { dress, watchLines } from "./lines.js";
import * as outbox from "./outbox.js";

const PREVIEW_MS = 150;
let form, previewTimer, previewing;

const address = () => form.getAttribute("action");
const draftKey = () => `draft:${address()}`;
const waitingAt = (url) => outbox.waiting().find((save) => save.url === url);

function preview() {
  clearTimeout(previewTimer);
  previewing?.abort();
  const { signal } = (previewing = new AbortController());
  const asking = { method: "POST", body: new URLSearchParams(new FormData(form)), signal };
  const url = `${address()}preview/`;
  const ask = () => fetch(url, asking).then((answer) => (answer.ok ? answer.text() : ""));
  // Without a network, no score is better than that of what was typed before.
  const blank = () => signal.aborted || document.getElementById("own-score")?.replaceChildren();
  previewTimer = setTimeout(() => ask().then(patch, blank), PREVIEW_MS);
}

function changed({ target }) {
  const stayedIn = form.querySelector('[name="out"][value=""]');
  if (stayedIn && /-(points|hand)$/.test(target.name)) stayedIn.checked = true;
  for (const error of form.querySelectorAll(".errorlist")) error.remove();
  target.removeAttribute("aria-invalid");
  dress(form);
  keep(draftKey(), fieldsOf(form));
  preview();
}

async function send(event) {
  const [sent, url] = [form, address()];
  // Each round is a page of its own, so that an entry that came too late holds up no other.
  if (!outbox.post({ url, fields: fieldsOf(sent), page: url, title: sent.dataset.title })) return;
  event.preventDefault();
  sent.inert = true;
  // The first may be a try that began before this entry was in the outbox.
  await outbox.flush();
  if (waitingAt(url) && navigator.onLine) await outbox.flush();
  if (waitingAt(url)?.refused) return outbox.open(waitingAt(url));
  if (!waitingAt(url)) await askNow();
  sent.inert = false;
  sent.closest("details")?.removeAttribute("open");
  scrollTo(0, 0);
}

function takeUpForm() {
  previewing?.abort();
  document.querySelector("dialog[open]")?.close();
  form = document.getElementById("own-entry");
  if (!form) return;
  const fields = "returned" in form.dataset ? null : (kept(draftKey()) ?? waitingAt(address())?.fields);
  if (fields) fill(form, fields);
  if (fields) form.closest("details")?.setAttribute("open", "");
  for (const key of keysFrom("draft:/t/")) if (key !== draftKey()) forget(key);
  watchLines(form);
  form.addEventListener("input", changed);
  form.addEventListener("submit", send);
  form.closest("details")?.addEventListener("toggle", preview);
  form.querySelector("[aria-invalid]")?.focus();
  dress(form);
  if (fields || "returned" in form.dataset) preview();
}

/** Costs and hints follow how the round was ended, as soon as the one who ended it has said so. */
function showEnding() {
  if (!form || form.dataset.ending === pulse.ending) return;
  form.dataset.ending = pulse.ending;
  dress(form);
  preview();
}

if (pulse.answers) {
  // The server has shown what is wrong with what was posted.
  outbox.settle(pulse.answers);
  history.replaceState(null, "", pulse.table);
}
takeUpForm();
const askNow = follow({
  heard(parts) {
    if (parts.has("stage")) takeUpForm();
    if (parts.has("ending")) scrollTo(0, 0);
    showEnding();
  },
  closed: () => location.replace(pulse.lobby || pulse.table),
});
document.addEventListener("outbox:sent", ({ detail }) => {
  if (JSON.stringify(kept(`draft:${detail.url}`)) === JSON.stringify(detail.fields)) forget(`draft:${detail.url}`);
  askNow();
});
addEventListener("pageshow", () => form && (form.inert = false));
