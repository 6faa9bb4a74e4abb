// Counts who is here, and ticks everyone at once.
const boxes = [...document.querySelectorAll('[name="players"]')];
const here = document.getElementById("here");

function count() {
  here.value = boxes.filter((box) => box.checked).length;
}

document.getElementById("everyone")?.addEventListener("click", () => {
  const tick = boxes.some((box) => !box.checked);
  for (const box of boxes) box.checked = tick;
  count();
});
here.form.addEventListener("change", count);
count();
