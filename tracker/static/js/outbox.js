// Saves that wait for the network. Each is kept until the server has taken it, or has shown why not.
import { forget, keep, kept, keysFrom } from "./kept.js";

const RETRY_MS = 3000;
const PATIENCE_MS = 8000;
const banner = document.getElementById("outbox");
let sending = null;

const keyOf = (url) => `outbox:${url}`;

export const waiting = () => keysFrom("outbox:").map(kept).filter(Boolean).sort((one, other) => one.at - other.at);

/** `page` is where the save belongs, and `title` names it in the banner. Says whether it could be kept. */
export const post = ({ url, fields, page, title }) => keep(keyOf(url), { url, fields, page, title, at: Date.now() });

export const settle = (url) => forget(keyOf(url));

/** Sends what waits, oldest first. Each save that arrives fires `outbox:sent` on the document. */
export function flush() {
  sending ??= sendAll().finally(() => {
    sending = null;
    show();
  });
  return sending;
}

/** Posts a refused save as a plain form, so that the server's page shows the cause with all typing kept. */
export function open(save) {
  const form = Object.assign(document.createElement("form"), { method: "post", action: save.url, hidden: true });
  for (const [name, value] of withToken(save)) form.append(Object.assign(document.createElement("input"), { name, value }));
  document.body.append(form);
  form.submit();
}

async function sendAll() {
  const held = new Set();
  for (const save of waiting()) {
    // A later round must not overtake an earlier one of its match.
    if (save.refused || held.has(save.page)) {
      held.add(save.page);
      continue;
    }
    const answer = await send(save);
    if (answer === "unreachable") return;
    if (answer === "refused") {
      keep(keyOf(save.url), { ...save, refused: true });
      held.add(save.page);
    } else {
      settle(save.url);
      document.dispatchEvent(new CustomEvent("outbox:sent", { detail: save }));
    }
  }
}

async function send(save) {
  try {
    const { status } = await fetch(save.url, {
      method: "POST",
      body: new URLSearchParams(withToken(save)),
      headers: { "X-Outbox": "1" },
      redirect: "manual",
      signal: AbortSignal.timeout?.(PATIENCE_MS),
    });
    if (status === 204) return "saved";
    return status >= 500 || status === 429 ? "unreachable" : "refused";
  } catch {
    return "unreachable";
  }
}

const withToken = (save) => [...save.fields, ["csrfmiddlewaretoken", banner.dataset.csrf]];

function show() {
  const rows = waiting().map(row);
  if (rows.map((each) => each.textContent).join("") !== banner.textContent) banner.replaceChildren(...rows);
  banner.hidden = !rows.length;
}

function row(save) {
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const button = (textContent, onclick) => make("button", { className: "button", textContent, onclick });
  const line = make("p");
  line.append(make("b", { textContent: save.title }), " ", banner.dataset[save.refused ? "refused" : "waiting"]);
  if (save.refused) {
    line.append(button(banner.dataset.open, () => open(save)));
    line.append(button(banner.dataset.discard, () => (settle(save.url), flush())));
  }
  return line;
}

addEventListener("online", flush);
setInterval(() => waiting().some((save) => !save.refused) && flush(), RETRY_MS);
// After the other scripts of the page have had their say.
setTimeout(flush);
