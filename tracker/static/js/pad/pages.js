// The pad itself: which of its pages is open, and handing back to the server's pages once nothing waits.
// Its addresses are fragments, since a browser's cache knows /pad/ only without a query.
import * as copies from "./copies.js";
import { drawGroup, drawGroups, drawNewMatch } from "./draw-group.js";
import { drawMatch } from "./draw-match.js";
import { install } from "./install.js";
import * as ledger from "./ledger.js";
import { draftOf, matchOf } from "./matches.js";
import { part } from "./parts.js";
import { account, check, fetchGroup, status, sync } from "./sending.js";
import { showWaiting } from "./waiting.js";

const DOUBLE_TAP_MS = 350;

const main = document.getElementById("main");
let page = null;
let wishes;

export const isOpen = () => page !== null;

/** The pad's address for one of the server's, or null. */
export function addressFor(path) {
  const [, kind, id, rest] = path.match(/^\/(groups|matches)\/([a-z0-9]+)\/(.*)$/) ?? [];
  if (kind === "matches") return `#match=${id}`;
  return kind ? `#group=${id}${rest === "matches/new/" ? "&new" : ""}` : null;
}

export function go(address, { replace = false, ...given } = {}) {
  wishes = given.wishes;
  history[replace ? "replaceState" : "pushState"](null, "", address);
  open();
  // The second of two quick taps would land on the page just drawn, and could press a key for the next round.
  Object.assign(main.style, { pointerEvents: "none", userSelect: "none" });
  setTimeout(() => main.removeAttribute("style"), DOUBLE_TAP_MS);
}

function saved() {
  go(`#match=${page.match}`, { replace: true });
  sync();
}

/** Draws the page that the address names, or the nearest one that the phone knows. */
export function open() {
  const asked = new URLSearchParams((location.hash || addressFor(location.pathname) || "").slice(1));
  const match = asked.has("match") && matchOf(asked.get("match"));
  const known = copies.groups();
  const group = copies.group(match?.group ?? asked.get("group")) ?? (known.length === 1 ? known[0] : null);
  if (!known.length) return;
  const opened = (page = { match: match?.id, group: group?.id, round: asked.get("round"), isNew: asked.has("new") && Boolean(group?.setups) });
  Object.assign(status, { watched: true, editing: match ? page.round : null });
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  drawMasthead(match, group, known.length);
  if (match) opened.update = drawMatch(main, match, page.round, { go, saved });
  else if (page.isNew) drawNewMatch(main, group, { go }, wishes);
  else if (group) opened.update = drawGroup(main, group, { go });
  else drawGroups(main);
  // Drawing may have gone straight on to another page.
  if (page !== opened) return;
  main.className = match ? "" : "narrow";
  main.querySelector('[data-slot="waiting"]').replaceWith(part("waiting"));
  document.getElementById("outbox").dataset.match = page.match ?? "";
  document.title = `${main.querySelector("h1").textContent} · Meldbook`;
  update();
  showWaiting();
  scrollTo(0, 0);
  main.querySelector("[aria-invalid]")?.focus();
}

function drawMasthead(match, group, groupCount) {
  const back = match || page.isNew ? { to: `#group=${group.id}`, label: group.name } : group && groupCount > 1 ? { to: "#groups", label: "Meldbook" } : null;
  document.querySelector(".masthead .brand").replaceWith(back ? part("back", back) : part("brand"));
  document.querySelector(".masthead nav").replaceChildren(...(match ? [part("tools")] : []));
  document.querySelector(".colophon")?.remove();
  document.querySelector("dialog.timer")?.remove();
  if (match) document.body.append(part("timer"));
}

function update() {
  if (!page) return;
  const match = page.match && matchOf(page.match);
  // The phone's copy was cleared, here or in another tab.
  if (!copies.groups().length) return location.replace(status.answers ? "/" : "/pad/");
  if ((page.match && !match) || (page.group && !copies.group(page.group))) return go(`#group=${page.group}`, { replace: true });
  page.update?.(match);
  if (status.answers && status.account === account()) refresh();
}

const refreshed = new Set();

/** The server answers: take its news, and go back to its pages once that disturbs nobody. */
async function refresh() {
  const opened = page;
  if (opened.group && !refreshed.has(opened.group)) {
    refreshed.add(opened.group);
    fetchGroup(opened.group).then(() => install(status.version));
  }
  if (opened.isLeaving || !mayLeave()) return;
  opened.isLeaving = true;
  // Asked again at the last moment, since over plain HTTP a page that fails to load leaves nothing to carry on with.
  opened.isLeaving = (await check()) && page === opened && mayLeave();
  if (opened.isLeaving) location.replace(page.match ? `/matches/${page.match}/` : page.group ? `/groups/${page.group}/` : "/");
}

function mayLeave() {
  const match = page.match && matchOf(page.match);
  if (page.isNew || document.querySelector("dialog[open], input[type=text]:focus, #joins:focus, [data-slot=sharing]:not([hidden])")) return false;
  if (!match) return location.pathname !== "/pad/" && !ledger.queues().some(([first]) => first.account === account() && !first.problem);
  return match.items.every((item) => item.kind === "form") && !page.update.isTyping(match) && !draftOf(match, match.next)?.hasOwnMoves;
}

document.addEventListener("ledger:changed", update);
addEventListener("popstate", () => (page || /^#(match|group)/.test(location.hash)) && location.hash !== "#main" && ((wishes = undefined), open(), sync()));
