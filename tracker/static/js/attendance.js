// Counts who is here, and ticks everyone at once.
const boxes = [...document.querySelectorAll('[name="players"]')];
const here = document.getElementById("here");

function count() {
  const ticked = boxes.filter((box) => box.checked).map((box) => box.parentElement.querySelector(".name").textContent);
  const names = [...ticked, ...here.form.elements.newcomers.value.split(/[,\r\n]/)];
  here.value = new Set(names.map((name) => name.trim().toLowerCase()).filter(Boolean)).size;
}

document.getElementById("everyone")?.addEventListener("click", () => {
  const tick = boxes.some((box) => !box.checked);
  for (const box of boxes) box.checked = tick;
  count();
});
here.form.addEventListener("input", count);
count();
