// What this phone keeps until the server has it. It is localStorage, since plain HTTP has no service worker.
const PREFIX = "meldbook:";

export function keep(key, record) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(record));
    return true;
  } catch {
    return false;
  }
}

export function kept(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key));
  } catch {
    return null;
  }
}

export function forget(key) {
  if (kept(key)) localStorage.removeItem(PREFIX + key);
}

export function keysFrom(start) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

export function fieldsOf(form, submitter) {
  const fields = [...new FormData(form)].filter(([name]) => name !== "csrfmiddlewaretoken");
  return submitter?.name ? [...fields, [submitter.name, submitter.value]] : fields;
}

export function fill(form, fields) {
  const values = new Map(fields);
  for (const field of form.elements) {
    if (!values.has(field.name) || ["hidden", "submit"].includes(field.type)) continue;
    if (field.type === "radio") field.checked = field.value === values.get(field.name);
    else field.value = values.get(field.name);
  }
}
