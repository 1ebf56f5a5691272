import * as adc from "./adc.js";

export const battery = (bus: adc.Bus) => adc.readRaw(bus, 14, 1) * 0.0048;
export const solar = (bus: adc.Bus) => adc.readRaw(bus, 15, 2) * 0.0061;
