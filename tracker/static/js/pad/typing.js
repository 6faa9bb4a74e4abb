// Between the entry form and a round. `typed` is what the form holds, by name, so that it fits any copy of the form.
import { Refusal } from "./totals.js";

const SUM = /^[+-]?\d{1,9}([+-]\d{1,9})*\+?$/;
const LARGEST = 1_000_000;

export const linesOf = (form) => [...form.querySelectorAll(".entry-line")];
export const nameOf = (line) => line.getAttribute("aria-label");
const fieldsIn = (line) => [...line.querySelectorAll("input")].filter((input) => input.name !== "out");
const suffixOf = (line, input) => input.name.slice(line.dataset.seat.length + 1);

export function typedIn(form) {
  const data = new FormData(form);
  const [seat, ending] = (data.get("out") ?? "").split(":");
  const lines = linesOf(form).map((line) => ({
    name: nameOf(line),
    out: line.dataset.seat === seat ? ending : "",
    fields: Object.fromEntries(fieldsIn(line).map((input) => [suffixOf(line, input), data.get(input.name) ?? ""])),
  }));
  // "nobody", "written" or nothing.
  const way = ending ? "" : seat;
  return { lines, way, wild: data.get("wild") ?? "", joins: data.getAll("joins"), leaves: data.getAll("leaves") };
}

export function type(form, typed) {
  const check = (value) => [...form.elements].forEach((input) => input.name === "out" && input.value === value && (input.checked = true));
  const lines = linesOf(form);
  const unmatched = typed.lines.filter(({ name }) => !lines.some((line) => nameOf(line) === name));
  for (const [seat, line] of lines.entries()) {
    // Someone who has been renamed since is still in their seat.
    const renamed = typed.lines.length === lines.length && unmatched.includes(typed.lines[seat]) && typed.lines[seat];
    const own = typed.lines.find(({ name }) => name === nameOf(line)) ?? (typed.isSaved && renamed);
    for (const input of own ? fieldsIn(line) : []) {
      const value = own.fields[suffixOf(line, input)] ?? "";
      if (input.type !== "radio") input.value = value;
      else if (input.value === value) input.checked = true;
    }
    if (own?.out) check(`${line.dataset.seat}:${own.out}`);
  }
  if (typed.way) check(typed.way);
  if (form.elements.wild) form.elements.wild.value = typed.wild;
}

const usualChoice = (rules, ending) => rules.choices[ending].find((choice) => !choice.out);

export function isBlank(rules, { out, fields: { choice, why, ...numbers } }) {
  const isUsual = [undefined, "", usualChoice(rules, rules.endings[0] ?? "").key].includes(choice);
  return !out && isUsual && Object.values(numbers).every((value) => !value.trim());
}

export const isUntouched = (rules, typed) => !typed.way && typed.lines.every((line) => isBlank(rules, line));

/** A number, or a sum as people count a rack aloud. Undefined for an empty field. */
function sumOf(text = "", player, field = null) {
  // A phone's own keypad may write its own digits.
  const digits = text.replace(/[\u0966-\u096f]/g, (digit) => digit.charCodeAt(0) - 0x966);
  const plain = digits.trim().replace(/[−–—]/g, "-").replace(/\s*([+-])\s*/g, "$1");
  if (!plain) return undefined;
  if (!SUM.test(plain)) throw new Refusal("badSum", {}, player, field);
  const total = plain.match(/[+-]?\d+/g).reduce((sum, term) => sum + Number(term), 0);
  if (Math.abs(total) > LARGEST) throw new Refusal("tooLarge", {}, player, field);
  return total;
}

/** The outcome with which the round was ended, "" for a blocked round, and until that is said the usual one. */
export function endingOf(rules, typed) {
  const key = typed.lines.find((line) => line.out)?.out;
  const said = rules.choices[rules.endings[0] ?? ""].find((choice) => choice.out && choice.key === key);
  return said?.entry.outcome ?? (typed.way === "nobody" ? "" : (rules.endings[0] ?? ""));
}

/** One of the further numbers that the game declares. */
function furtherNumber(rules, { needs, allows }, field, text, player) {
  const [number, [least, most]] = [sumOf(text, player, field), rules.numbers[field]];
  const refusal = (key) => new Refusal(key, { name: player, least }, player, field);
  if (number === undefined && needs.includes(field)) throw refusal("enterEveryNumber");
  if (number === undefined || needs.includes(field) || allows.includes(field)) {
    if (number < least || number > most) throw refusal(number < least ? "tooSmall" : "tooLarge");
    return number;
  }
  if (number) throw refusal("numberWithKey");
}

/** One line as an entry, or a Refusal. */
function entryOf(rules, typed, { name: player, out, fields }) {
  const ending = endingOf(rules, typed);
  const usual = usualChoice(rules, ending);
  const key = out || fields.choice;
  const tapped = rules.choices[ending].find((choice) => choice.key === key && choice.out === Boolean(out) && choice !== usual);
  const choice = tapped ?? (typed.way === "written" ? { entry: { outcome: "written" }, takes: "score" } : usual);
  const [number, penalty, hand] = [sumOf(fields.points, player), sumOf(fields.penalty, player), fields.hand?.trim()];
  const entry = { player, ...choice.entry };
  for (const field of choice.takes === "score" ? [] : Object.keys(rules.numbers)) {
    entry[field] = furtherNumber(rules, choice, field, fields[`own-${field}`], player);
  }
  if (hand && choice.takes !== "score") entry.hand = hand;
  if (penalty) entry.adjust = { amount: penalty, why: fields.why.trim() };
  if (choice.takes && number === undefined && !entry.hand) throw new Refusal("enterPoints", { name: player }, player);
  if (entry.hand && !choice.takes && !choice.allows.includes("hand")) throw new Refusal("numberWithKey", {}, player, "hand");
  if (number !== undefined && entry.hand) throw new Refusal("pointsAndHand", {}, player);
  if (choice.takes && number !== undefined) entry[choice.takes] = number;
  else if (number && choice.allows.includes("points")) entry.points = number;
  else if (number) throw new Refusal("numberWithKey", {}, player);
  return entry;
}

/** The round as typed so far, and a Refusal for each line that is missing or wrong. */
export function roundOf(rules, typed) {
  const [entries, refusals] = [[], []];
  for (const line of typed.lines) {
    try {
      entries.push(entryOf(rules, typed, line));
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      refusals.push(refusal);
    }
  }
  // Without a winner, the winner's empty line would be blamed.
  const isOpen = rules.endings.length && !typed.way && !typed.lines.some((line) => line.out);
  const round = { entries, wild: typed.wild || undefined, joins: typed.joins, leaves: typed.leaves };
  return { round, refusals: isOpen ? [new Refusal("tapWinner")] : refusals };
}
