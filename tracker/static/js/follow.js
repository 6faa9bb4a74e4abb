// Keeps a screen in step with its live table. #pulse says where to ask; the answer is 204 until something changes.
const EVERY_MS = 1500;
const PATIENCE_MS = 6000;

export const pulse = document.getElementById("pulse").dataset;

/** Each top element of `html` gives its content and data to the page's element with that id. Says which changed. */
export function patch(html) {
  const changed = new Set();
  for (const part of Object.assign(document.createElement("template"), { innerHTML: html }).content.children) {
    const old = document.getElementById(part.id);
    if (!old) continue;
    Object.assign(old.dataset, part.dataset);
    if (old.innerHTML.trim() === part.innerHTML.trim()) continue;
    old.replaceChildren(...part.childNodes);
    changed.add(part.id);
  }
  return changed;
}

/** Calls `heard` after every answer, with the ids that changed. Gives a function that asks at once. */
export function follow({ heard = () => {}, closed = () => location.reload() } = {}) {
  let timer, asking, misses = 0, over = false;

  async function ask() {
    const answer = await fetch(pulse.news, { redirect: "manual", signal: AbortSignal.timeout?.(PATIENCE_MS) });
    over = answer.status === 404 || answer.type === "opaqueredirect";
    if (over) return closed();
    if (!answer.ok) throw new Error(answer.statusText);
    return answer.status === 204 ? "" : answer.text();
  }

  async function turn() {
    clearTimeout(timer);
    if (over || document.hidden) return;
    const news = await ask().catch(() => null);
    misses = news === null ? misses + 1 : 0;
    document.getElementById("offline").hidden = misses < 2;
    if (over) return;
    timer = setTimeout(now, EVERY_MS);
    if (news !== null) heard(patch(news));
  }

  // One after another, so that an older answer never lands on a newer one.
  const now = () => (asking = Promise.allSettled([asking]).then(turn));
  for (const event of ["online", "visibilitychange", "pageshow"]) addEventListener(event, now);
  timer = setTimeout(now, EVERY_MS);
  return now;
}
