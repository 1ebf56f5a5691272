import { category } from "./plural.js";

export const format = (locale, forms, n) => (forms[category(locale, n)] ?? forms.other).replace("#", n);
