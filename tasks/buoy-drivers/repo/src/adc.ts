export interface Bus {
  transfer(command: number): number;
}

export interface Request {
  channel: number;
  gain: number;
}

/** Converts one channel. The first conversion after a switch of channel is thrown away. */
export function sample(bus: Bus, { channel, gain }: Request): number {
  const command = (channel << 4) | Math.log2(gain);
  bus.transfer(command);
  return bus.transfer(command);
}

/** @deprecated May return the previous channel's charge. Use `sample`. Exported until 3.0 for outside users. */
export function readRaw(bus: Bus, channel: number, gain: number): number {
  return bus.transfer((channel << 4) | Math.log2(gain));
}
