// The form for a round: keeps what is typed, asks the server for a preview, and saves through the outbox.
import { fieldsOf, fill, forget, keep, kept, keysFrom } from "./kept.js";
import { dress, watchLines } from "./lines.js";
import * as outbox from "./outbox.js";

const PREVIEW_MS = 120;
const form = document.getElementById("entry");

const address = () => form.getAttribute("action");
const draftKey = () => `draft:${address()}`;
const title = () => form.dataset.roundTitle.replace("#", form.dataset.round);
const isNext = () => "next" in form.dataset;
const waitingHere = () => outbox.waiting().find((save) => save.url === address());

let previewTimer;
function preview() {
  clearTimeout(previewTimer);
  const ask = () => htmx.ajax("POST", `${address()}preview/`, { source: form, swap: "none" }).catch(() => {});
  previewTimer = setTimeout(ask, PREVIEW_MS);
}

function changed() {
  dress(form);
  if (isNext()) keep(draftKey(), fieldsOf(form));
  preview();
}

function restore() {
  const fields = isNext() && kept(draftKey());
  if (fields) fill(form, fields);
  dress(form);
  if (fields || !isNext()) preview();
}

/** While a round waits for the network the game goes on, so the form moves on too. */
function moveOn() {
  const ends = waitingHere().fields.some(([name]) => ["finish", "joins", "leaves"].includes(name));
  if (!isNext() || ends || form.dataset.round === form.dataset.rounds) return false;
  form.dataset.round = Number(form.dataset.round) + 1;
  form.setAttribute("action", address().replace(/\d+\/$/, `${form.dataset.round}/`));
  for (const field of form.querySelectorAll("input:not([type=hidden]), select")) {
    if (field.type === "radio") field.checked = "usual" in field.dataset;
    else field.value = "";
  }
  for (const foreseen of form.querySelectorAll(".words small, .remarks > div")) foreseen.replaceChildren();
  document.getElementById("match-progress").textContent = title();
  return true;
}

function catchUpWithOutbox() {
  while (waitingHere() && !waitingHere().refused && moveOn());
  if (waitingHere()) fill(form, waitingHere().fields);
  restore();
}

async function save(event) {
  if (event.submitter?.hasAttribute("formaction")) return;
  const fields = fieldsOf(form, event.submitter);
  if (!outbox.post({ url: address(), fields, page: form.dataset.match, title: `${form.dataset.game}, ${title()}.` })) return;
  event.preventDefault();
  forget(draftKey());
  form.inert = true;
  // The first may be a try that began before this round was in the outbox.
  await outbox.flush();
  if (waitingHere() && navigator.onLine) await outbox.flush();
  if (!waitingHere()) return location.assign(form.dataset.match);
  if (waitingHere().refused) return outbox.open(waitingHere());
  form.inert = false;
  catchUpWithOutbox();
  scrollTo(0, 0);
}

function start() {
  if ("returned" in form.dataset) {
    // The server has shown what is wrong, and the page now holds what was typed.
    outbox.settle(address());
    changed();
    form.querySelector("[aria-invalid]")?.focus();
  } else {
    catchUpWithOutbox();
  }
  for (const key of keysFrom(`draft:${form.dataset.match}`)) if (isNext() && key !== draftKey()) forget(key);
  watchLines(form);
  form.setAttribute("hx-sync", "this:replace");
  document.addEventListener("input", ({ target }) => target.form === form && changed());
  form.addEventListener("submit", save);
  // Back from the next page, a browser may show this one as it was left.
  addEventListener("pageshow", () => (form.inert = false));
}

document.addEventListener("outbox:sent", ({ detail }) => {
  const typing = form?.inert || form?.querySelector("input:focus");
  const more = outbox.waiting().some((save) => save.page === detail.page);
  if (!typing && !more && location.pathname.startsWith(detail.page)) location.assign(detail.page);
});

if (form) start();
