// The pad's pages around a match: the groups, one group's matches, and starting a match.
import { seatedNames, watchSeats } from "../seat-order.js";
import * as copies from "./copies.js";
import { dayOf } from "./draw-match.js";
import { cleanNames, findPlayer, matchesOf, playAgain, playersOf, startMatch } from "./matches.js";
import { avatar, part, points, repeat, say, sayRefusal } from "./parts.js";
import { status, sync } from "./sending.js";
import { Refusal, isUnsure, standings } from "./totals.js";

const RECENT = 6;

export function drawGroups(main) {
  const page = part("groups");
  page.slots.list.append(...copies.groups().map(({ id, name }) => part("group-line", { name, to: `#group=${id}` })));
  main.replaceChildren(page);
}

/** Gives a function that brings the page up to date. */
export function drawGroup(main, group, { go }) {
  const page = part("group", { name: group.name, new: `#group=${group.id}&new`, site: `/groups/${group.id}/` });
  const { slots } = page;
  main.replaceChildren(page);
  let last, shownAs;
  slots.again.addEventListener("click", () => (go(`#match=${playAgain(last)}`), sync()));
  return () => {
    const matches = matchesOf(group.id);
    const finished = matches.filter((match) => match.finished);
    const showing = JSON.stringify(matches.map((match) => [match.id, match.state, match.finished]));
    last = finished[0];
    slots.site.hidden = !status.answers;
    slots.new.hidden = !copies.group(group.id)?.setups;
    const underWay = last ? matches.slice(0, matches.indexOf(last)) : matches;
    Object.assign(slots.current, { hidden: underWay.length !== 1, href: `#match=${underWay[0]?.id}` });
    slots.again.hidden = !last?.mayPlayAgain || underWay.length > 0;
    slots.new.classList.toggle("primary", slots.again.hidden && slots.current.hidden);
    if (showing === shownAs) return;
    shownAs = showing;
    list(slots.running, matches.filter((match) => !match.finished));
    list(slots.finished, finished.slice(0, RECENT));
  };
}

function list(section, matches) {
  section.hidden = !matches.length;
  section.querySelector("ul").replaceChildren(...matches.map(matchLine));
}

function matchLine(match) {
  const progress = match.finished ? dayOf(match) : say("round", { number: match.next });
  const line = part("match-line", { to: `#match=${match.id}`, title: match.setup.title, progress });
  if (match.finished) line.querySelector(".badge").className = "small soft";
  const hasScores = match.state.played > 0;
  for (const player of standings(match.rules, match.state)) {
    const place = part("place", { name: player.name, total: hasScores ? points(player.unsure ? null : player.total) : "" }).firstElementChild;
    if (hasScores && player.place === 1 && !isUnsure(match.state)) place.className = "first";
    else place.querySelector("svg").remove();
    line.querySelector(".places").append(place);
  }
  return line;
}

/** `wishes` are what was chosen on the server's own form, if the server stopped while that was open. */
export function drawNewMatch(main, group, { go }, wishes = {}) {
  const page = part("new-match");
  const [form, { slots }] = [page.querySelector("form"), page];
  const last = matchesOf(group.id)[0];
  const ofGame = (variant) => group.setups.filter((setup) => setup.document.variant === variant);
  const isLike = (setup, other) => setup.kit === other.kit && setup.name === other.name && setup.document.preset === other.document.preset;
  const usual = wishes.setup ?? last?.setup ?? group.lastSetup;
  const radio = (name, value, label, checked) => {
    const made = part("radio", { name, value, label });
    made.querySelector("input").checked = checked;
    return made;
  };

  const chosenSetup = () => group.setups[form.querySelector('[name="setup"]:checked').value];

  function offerLargerTable() {
    const [setup, isTaken] = [chosenSetup(), form.elements.seats_more?.checked];
    const [seats, most] = [setup, setup.larger].map((each) => each && copies.kit(each.kit).rules.mostPlayers);
    form.querySelector("[data-seats]")?.remove();
    form.querySelector("#newcomers").parentElement.before(part("larger-table", { seats, most: most ?? "" }));
    if (most) form.elements.seats_more.checked = isTaken;
    else form.elements.seats_more.parentElement.remove();
  }

  function offerSetups() {
    const setups = ofGame(form.elements.game.value);
    const chosen = setups.find((setup) => isLike(setup, usual)) ?? setups[0];
    slots.setups.replaceChildren(...setups.map((setup) => radio("setup", group.setups.indexOf(setup), setup.label, setup === chosen)));
    slots.setups.hidden = setups.length < 2;
    offerLargerTable();
  }

  const games = new Map(group.setups.map((setup) => [setup.document.variant, setup.game]));
  slots.games.append(...[...games].map(([variant, title]) => radio("game", variant, title, variant === (wishes.game ?? usual.document.variant))));
  slots.games.addEventListener("change", offerSetups);
  slots.setups.addEventListener("change", offerLargerTable);
  offerSetups();
  if (form.elements.seats_more) form.elements.seats_more.checked = wishes.seatsMore;

  const active = playersOf(group.id).filter((player) => !player.archived);
  const lastNames = wishes.players ?? last?.state.players.map((player) => player.name) ?? group.lastPlayers;
  const usualPlayers = new Set(lastNames.map((name) => findPlayer(active, name)).filter(Boolean));
  const players = [...new Set([...usualPlayers, ...active])];
  const seated = [...Array(usualPlayers.size).keys()];
  const chips = repeat(form.querySelector(".seats .chip"), players.map(({ name }, seat) => ({ name, seat })));
  for (const [index, chip] of chips.entries()) {
    chip.querySelector("input").checked = seated.includes(index);
    chip.querySelector(".avatar").replaceWith(avatar(players[index]));
  }
  form.elements.order.value = seated.join(" ");
  form.elements.newcomers.value = wishes.newcomers ?? "";

  function start(wanted) {
    try {
      const names = cleanNames(group.id, wanted);
      const setup = form.elements.seats_more?.checked ? chosenSetup().larger : chosenSetup();
      go(`#match=${startMatch(group.id, setup, names)}`, { replace: true });
      sync();
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      Object.assign(slots.error, { hidden: false, textContent: sayRefusal(refusal) });
    }
  }

  main.replaceChildren(page);
  watchSeats(form);
  form.addEventListener("submit", (event) => (event.preventDefault(), start(seatedNames(form))));
  if (wishes.starts) start(wishes.players);
}
