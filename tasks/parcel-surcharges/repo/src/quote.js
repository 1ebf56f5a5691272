import * as services from "./surcharges.js";

const LIMITS = { grams: [1, 31500], longestCm: [1, 175], zone: [1, 5], valueCents: [0, 250000] };
const OPTIONS = ["residential", "fragile", "signature", "saturday"];

export function checkParcel(parcel) {
  const checked = {};
  for (const [field, [low, high]] of Object.entries(LIMITS)) {
    const value = parcel[field];
    if (!Number.isInteger(value) || value < low || value > high) throw new RangeError(`bad ${field}: ${value}`);
    checked[field] = value;
  }
  for (const option of OPTIONS) checked[option] = parcel[option] === true;
  return checked;
}

export function surcharge(service, parcel) {
  if (!Object.hasOwn(services, service)) throw new RangeError(`unknown service: ${service}`);
  return services[service](checkParcel(parcel));
}
