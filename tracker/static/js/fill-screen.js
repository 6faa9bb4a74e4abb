// Makes the type as large as it can be with everything in sight, since nobody scrolls a screen on the wall.
const root = document.documentElement;
const SMALLEST = 12;

const fits = () => root.scrollHeight <= innerHeight && root.scrollWidth <= innerWidth;

function fill() {
  let [low, high] = [SMALLEST, Math.max(16, Math.min(innerWidth / 40, innerHeight / 20))];
  while (high - low > 0.25) {
    const size = (low + high) / 2;
    root.style.fontSize = `${size}px`;
    [low, high] = fits() ? [size, high] : [low, size];
  }
  root.style.fontSize = `${low}px`;
}

addEventListener("resize", fill);
addEventListener("load", fill);
new MutationObserver(fill).observe(document.getElementById("night"), { childList: true });
fill();
