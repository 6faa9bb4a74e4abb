// A match's page, drawn on the phone: its form or its ending, what needs a decision, and its sheet.
import { copyOnTap } from "../share.js";
import * as copies from "./copies.js";
import { drawForm } from "./draw-form.js";
import { showErrors } from "./entry.js";
import * as ledger from "./ledger.js";
import { draftOf, finishMatch, forgetDraft, headlineOf, mayReopen, playAgain, reopenMatch } from "./matches.js";
import { avatar, locale, parse, part, points, repeat, say, sayRefusal } from "./parts.js";
import { sync } from "./sending.js";
import { dealerOf, inPlay, isUnsure, mayRejoin, nameKey, standings } from "./totals.js";
import { isUntouched, typedIn } from "./typing.js";
import { asksAboutTyping } from "./unsaved.js";
import { confirmDiscard } from "./waiting.js";

const listed = (names) => new Intl.ListFormat(locale()).format(names);
const totalOf = (player) => points(player.unsure ? null : player.total);
const addressOf = (match, item) => `#match=${match.id}${item ? `&round=${item.id}` : ""}`;
const onTap = (element, act) => element.addEventListener("click", act);
export const dayOf = (match) => new Date(match.playedAt).toLocaleDateString(locale(), { dateStyle: "medium" });
const roundTitle = (match, number = match.next) => say(match.rules.rounds ? "roundOf" : "round", { number, rounds: match.rules.rounds });

/** Draws the page into `main`, and gives a function that brings it up to date without disturbing anyone who types. */
export function drawMatch(main, first, roundId, { go, saved }) {
  const page = part("match", { title: first.setup.title });
  const { slots } = page;
  page.append(part("sum-keys"), parse(copies.picker(first.setup.document.variant)));
  main.replaceChildren(page);
  let form, drawnFor, shownAs;

  function drawEntry(match, row) {
    form = null;
    if (match.finished && !row) return slots.entry.replaceChildren(ending(match, go));
    const place = Object.assign(document.createElement("div"), { className: "stack" });
    slots.entry.replaceChildren(place);
    form = drawForm(place, match, row, saved);
    if (!row) return;
    const buttons = part("changing", { back: addressOf(match), number: row.number });
    onTap(buttons.slots.discard, () => confirmDiscard(row.item));
    slots.entry.append(buttons);
    const { problem } = row.item;
    if (problem?.reason) showErrors(form, [{ player: problem.player, field: problem.field, text: problem.reason }]);
    else if (row.refusal) showErrors(form, [{ player: row.refusal.player, text: say(row.refusal.key, row.refusal.values) }]);
  }

  const isTyping = (match) => Boolean(form) && !isUntouched(match.rules, typedIn(main.querySelector("#entry")));

  function update(match) {
    const row = match.rows.find((each) => each.item && each.item.id === roundId);
    if (roundId && !row) return go(addressOf(match), { replace: true });
    const formFor = JSON.stringify([row?.number ?? match.next, match.finished, match.setup.kit, row?.before ?? match.state]);
    // A form with typing stays as it is. If its round was saved elsewhere meanwhile, saving shows both versions.
    const hasMoved = !row && form && Number(main.querySelector("#entry").dataset.round) !== match.next && draftOf(match, match.next);
    const isGivenUp = !row && match.finished && !draftOf(match, match.next);
    if (formFor !== drawnFor && (hasMoved || isGivenUp || !isTyping(match))) {
      drawnFor = formFor;
      drawEntry(match, row);
      drawProgress(match, row);
    }
    const showing = JSON.stringify([match.items, match.copy.version, match.looks]);
    if (showing === shownAs) return;
    shownAs = showing;
    slots.problem.replaceChildren(...(row ? [] : problems(match)));
    main.querySelector("#sheet").replaceChildren(...(match.rows.length ? [...(match.finished ? [] : [lead(match)]), sheet(match)] : []));
  }

  return Object.assign(update, { isTyping });
}

function drawProgress(match, row) {
  const [progress, dealer] = [document.getElementById("match-progress"), dealerOf(row?.before ?? match.state)];
  const title = Object.assign(document.createElement("b"), { textContent: match.kit.announcements[(row?.number ?? match.next) - 1] ?? roundTitle(match, row?.number) });
  const deals = dealer ? ` · ${say(match.kit.hasDealer ? "deals" : "starts", { name: dealer.name })}` : "";
  progress.replaceChildren(...(match.finished && !row ? [dayOf(match)] : [title, deals]));
  const seats = inPlay(row?.before ?? match.state).map((player) => player.name);
  const first = match.kit.hasDealer ? seats[(seats.indexOf(dealer?.name) + 1) % seats.length] : dealer?.name;
  for (const opener of document.querySelectorAll("[data-timer]")) {
    opener.dataset.timer = first ?? "";
    opener.hidden = match.finished && !row;
  }
}

/** The first item that the server or this phone refuses. */
function problems(match) {
  const refusalOf = (item) => match.rows.find((row) => row.item?.id === item.id)?.refusal;
  const item = match.items.find((each) => each.kind !== "form" && (each.problem || refusalOf(each)));
  if (!item) return [];
  const { code, clash, text } = item.problem ?? {};
  const reason = clash ? say("clash", item) : item.problem ? (text ?? say("matchGone")) : sayRefusal(refusalOf(item));
  const where = { change: addressOf(match, item), saved: `/matches/${match.id}/?saved` };
  const panel = part("problem", { title: ledger.titleOf(item), text: reason, ...where });
  const { slots } = panel;
  const isMisplaced = Boolean(clash) || code === "out_of_turn";
  const isAboutRound = item.kind === "round" && !isMisplaced;
  const shown = { clash, next: isMisplaced && !match.copy.finished, replace: clash, keep: clash, change: isAboutRound, discard: !clash, names: item.kind === "start" && code === "duplicate_player" };
  for (const [name, slot] of Object.entries(slots)) slot.hidden = !(name === "saved" ? !clash && item.problem && item.kind !== "start" : shown[name]);
  slots.clash.tBodies[0].append(...(clash ?? []).map(clashLine));
  onTap(slots.next, () => (ledger.renumber(item.id, match.copy.state.played + 1), sync()));
  onTap(slots.replace, () => (ledger.put({ ...item, version: item.problem.version }), sync()));
  onTap(slots.keep, () => confirmDiscard(item));
  onTap(slots.discard, () => confirmDiscard(item));
  if (shown.names) offerNames(slots.names, item);
  return [panel];
}

/** A match cannot start if two of its names have become one player. */
function offerNames(form, start) {
  const inputs = repeat(form.querySelector("input"), start.looks);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const names = inputs.map((input) => [input.defaultValue, input.value.trim()]);
    const isTwice = new Set(names.map(([, name]) => nameKey(name))).size < names.length;
    if (isTwice) return void (form.previousElementSibling.textContent = say("nameTwice"));
    ledger.rename(start.match, start.account, new Map(names.filter(([old, now]) => old !== now)));
    ledger.announce();
    sync();
  });
}

function clashLine({ name, saved, mine }) {
  const score = (line) => (line ? points(line.score) : "–");
  const line = part("clash-line", { name, saved: score(saved), savedWhy: saved?.why ?? "", mine: score(mine), mineWhy: mine?.why ?? "" });
  line.firstElementChild.classList.toggle("differs", JSON.stringify(saved) !== JSON.stringify(mine));
  return line;
}

function notesOf({ rules, state, finished }, player) {
  const room = rules.pool && !finished && player.status === "in" && !player.unsure ? rules.pool.limit - 1 - player.total : null;
  return [
    player.status !== "in" && say(player.status),
    rules.byRoundsWon && say("roundsWon", { rounds: player.roundsWon }),
    !finished && mayRejoin(rules, state).some(({ name }) => name === player.name) && say("mayRejoin"),
    room !== null && say("toSpare", { points: room }),
    room !== null && room < rules.pool.drop && say("cannotDrop"),
  ].filter(Boolean);
}

function standingsOf(match) {
  const list = part("standings").firstElementChild;
  const isSure = !isUnsure(match.state);
  for (const player of standings(match.rules, match.state)) {
    const made = part("standing", { name: player.name, place: isSure ? player.place : "", total: totalOf(player) });
    const [line, isFirst] = [made.firstElementChild, isSure && player.place === 1];
    made.slots.avatar.replaceWith(avatar(match.looks.find(({ name }) => name === player.name)));
    line.classList.toggle("first", isFirst);
    line.classList.toggle("gone", player.status !== "in");
    if (isFirst) line.querySelector(".place span").className = "unseen";
    else line.querySelector(".place svg").remove();
    line.querySelector(".notes").append(...notesOf(match, player).map((textContent) => Object.assign(document.createElement("span"), { textContent })));
    list.append(line);
  }
  return list;
}

function lead(match) {
  const made = part("lead", { headline: headlineOf(match, listed), direction: say(match.rules.lowestWins ? "lowestWins" : "highestWins") });
  made.slots.standings.replaceWith(standingsOf(match));
  return made;
}

function resultText(match) {
  const about = [match.setup.title, copies.group(match.group).name, dayOf(match)].join(" · ");
  const place = (player) => (isUnsure(match.state) ? "•" : `${player.place}.`);
  const lines = standings(match.rules, match.state).map((player) => `${place(player)} ${player.name}: ${totalOf(player)}`);
  return [`🏆 ${headlineOf(match, listed)}`, `(${about})`, "", ...lines].join("\n");
}

function ending(match, go) {
  const text = resultText(match);
  const made = part("ending", { headline: headlineOf(match, listed), text });
  const { slots } = made;
  slots.standings.replaceWith(standingsOf(match));
  slots.again.hidden = !match.mayPlayAgain;
  copyOnTap(slots.sharing.querySelector("[data-copy]"));
  onTap(slots.again, () => (go(`#match=${playAgain(match)}`), sync()));
  onTap(slots.share, () => {
    slots.sharing.hidden = false;
    // Closing the device's sheet rejects the promise.
    navigator.share?.({ text }).catch(() => {});
  });
  return made;
}

function sheet(match) {
  const made = part("sheet");
  const { slots } = made;
  const table = made.querySelector("table");
  table.classList.toggle("crowded", match.looks.length > 4);
  table.classList.toggle("wide", match.looks.length > 6);
  for (const looks of match.looks) {
    const column = part("column", looks);
    column.slots.avatar.replaceWith(avatar(looks));
    table.tHead.rows[0].append(column);
  }
  table.append(...match.rows.map((row) => sheetRow(match, row)));
  slots.marked.hidden = !match.rows.some((row) => row.item);
  slots.unsure.hidden = !isUnsure(match.state);
  slots.stakes.hidden = !match.stakes;
  slots.finish.hidden = match.finished;
  slots.reopen.hidden = !mayReopen(match);
  const finish = () => (forgetDraft(match), finishMatch(match), sync());
  onTap(slots.finish, () => asksAboutTyping(match, finish, { finishes: true }) || finish());
  onTap(slots.reopen, () => reopenMatch(match));
  return made;
}

function sheetRow(match, { number, lines, item, refusal }) {
  const made = part(item ? "waiting-round" : "saved-round", { number, to: addressOf(match, item) });
  made.firstElementChild.classList.toggle("refused", Boolean(item?.problem || refusal));
  for (const { name } of match.looks) {
    const line = lines.find((each) => each.player === name);
    const cell = part("score", { score: line?.satOut ? "–" : points(line?.score ?? null), total: line?.total === undefined ? "" : points(line.total) });
    cell.querySelector("b").classList.toggle("won", Boolean(line?.won));
    if (!line?.adjusted) cell.querySelector("sup").remove();
    if (!line) cell.firstElementChild.replaceChildren();
    made.querySelector("tr").append(cell);
  }
  return made;
}
