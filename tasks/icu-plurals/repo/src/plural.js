const RULES = {
  zh: () => "other",
  ru: (n) => (n % 10 === 1 ? "one" : n % 10 >= 2 && n % 10 <= 4 ? "few" : "many"),
  ar: (n) => ["zero", "one", "two"][n] ?? (n <= 10 ? "few" : "many"),
};

export const category = (locale, n) => RULES[locale](n);
