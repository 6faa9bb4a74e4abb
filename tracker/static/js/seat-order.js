// Numbers the players in the order in which they are tapped, or drawn by lot, which becomes the order of the seats.
// The field `order` holds their ids. After a draw it also has "new0", "new1" and so on for the names that were typed.
const watched = new WeakSet();

function randomBelow(count) {
  // Numbers past the last whole multiple would favour the first seats.
  const limit = 2 ** 32 - (2 ** 32 % count);
  for (;;) {
    const [drawn] = crypto.getRandomValues(new Uint32Array(1));
    if (drawn < limit) return drawn % count;
  }
}

function shuffled(ids) {
  const left = [...ids];
  return ids.map(() => left.splice(randomBelow(left.length), 1)[0]);
}

/** The names of all who will play, in the order of their seats. */
export function seatedNames(form) {
  const typed = form.elements.newcomers.value.split(/[,\r\n]/).map((name) => name.trim()).filter(Boolean);
  const ticked = (id) => form.querySelector(`[name="players"][value="${id}"]`).parentElement.textContent.trim();
  const seated = form.elements.order.value.split(" ").filter(Boolean).map((id) => (/^new\d+$/.test(id) ? typed[id.slice(3)] : ticked(id)));
  return [...new Set([...seated, ...typed])];
}

export function watchSeats(form) {
  if (watched.has(form)) return form.dispatchEvent(new Event("change"));
  watched.add(form);
  const find = (selector) => form.querySelector(selector);
  const boxes = () => [...form.querySelectorAll('[name="players"]')];
  const order = find('[name="order"]');
  // A form that comes back with a question keeps its draw.
  let byLot = /(^| )new\d+( |$)/.test(order.value);

  // From id to name, for everyone who will play.
  function players() {
    const ticked = boxes().filter((box) => box.checked);
    const names = new Map(ticked.map((box) => [box.value, box.parentElement.textContent.trim()]));
    const known = [...names.values()].map((name) => name.toLowerCase());
    const typed = (find('[name="newcomers"]')?.value ?? "").split(/[,\r\n]/).map((name) => name.trim());
    typed.filter(Boolean).forEach((name, index) => known.includes(name.toLowerCase()) || names.set(`new${index}`, name));
    return names;
  }

  function number() {
    const names = players();
    const seated = byLot ? [...names.keys()] : boxes().map((box) => box.value);
    const seats = [...new Set([...order.value.split(" "), ...seated])].filter((id) => names.has(id));
    order.value = seats.join(" ");
    for (const box of boxes()) {
      const avatar = box.nextElementSibling;
      if (box.checked) avatar.dataset.seat = seats.indexOf(box.value) + 1;
      else delete avatar.dataset.seat;
    }
    if (find("[data-lot]")) find("[data-lot]").disabled = names.size < 2;
    offerLargerTable(names.size);
    return byLot ? seats.map((id, index) => `${index + 1}. ${names.get(id)}`) : [];
  }

  function offerLargerTable(count) {
    const offer = find("[data-seats]");
    if (!offer) return;
    offer.hidden = count <= Number(offer.dataset.seats);
    if (offer.hidden && form.elements.seats_more) form.elements.seats_more.checked = false;
  }

  function announce(lines) {
    const item = (textContent) => Object.assign(document.createElement("li"), { textContent });
    find("[data-drawn]")?.replaceChildren(...lines.map(item));
  }

  function update() {
    const lines = number();
    // A screen reader would read out the same order again.
    if (lines.join("") !== find("[data-drawn]")?.textContent) announce(lines);
  }

  form.addEventListener("click", ({ target }) => {
    if (!target.closest("[data-lot]:enabled")) return;
    byLot = true;
    order.value = shuffled([...players().keys()]).join(" ");
    announce(number());
  });
  form.addEventListener("click", ({ target }) => {
    if (!target.closest("[data-unseat]")) return;
    for (const box of boxes()) box.checked = false;
    byLot = false;
    update();
    // The button is gone with its notice.
    boxes()[0]?.focus();
  });
  form.addEventListener("input", update);
  form.addEventListener("change", update);
  form.addEventListener("htmx:afterSettle", update);
  form.addEventListener("reset", () => {
    [byLot, order.value] = [false, ""];
    // The fields are cleared only after this event.
    setTimeout(update);
  });
  update();
}

const form = document.querySelector("[data-lot]")?.form;
if (form?.querySelector('[name="order"]')) watchSeats(form);
// After a refusal this page is the answer to a form, and Back to it would show the browser's error page.
if (form?.id === "new-match") history.replaceState(history.state, "", location.href);
