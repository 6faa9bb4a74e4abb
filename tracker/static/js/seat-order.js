// Numbers the players in the order in which they are tapped, which becomes the order of the seats.
const order = document.querySelector('[name="order"]');
const boxes = [...document.querySelectorAll('[name="players"]')];

function number() {
  const ticked = boxes.filter((box) => box.checked).map((box) => box.value);
  const seats = [...new Set([...order.value.split(" "), ...ticked])].filter((id) => ticked.includes(id));
  order.value = seats.join(" ");
  for (const box of boxes) {
    const avatar = box.nextElementSibling;
    if (box.checked) avatar.dataset.seat = seats.indexOf(box.value) + 1;
    else delete avatar.dataset.seat;
  }
}

order.form.addEventListener("change", number);
number();
