import { emailKey, phoneKey } from "./keys.js";

export function dedupe(contacts) {
  const seen = new Set();
  return contacts.filter(({ phone, email }) => {
    const keys = [phoneKey(phone), emailKey(email)].filter(Boolean);
    const isNew = !keys.some((key) => seen.has(key));
    for (const key of keys) seen.add(key);
    return isNew;
  });
}
