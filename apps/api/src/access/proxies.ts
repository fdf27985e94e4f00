import ipaddr from 'ipaddr.js';

type Address = ipaddr.IPv4 | ipaddr.IPv6;
type Range = [Address, number];

/** Some proxies add the port, which would make a new caller of each connection. */
export function readAddress(text: string): Address | undefined {
  const bare = /^\[(.+)\](:\d+)?$/.exec(text)?.[1] ?? /^([\d.]+):\d+$/.exec(text)?.[1] ?? text;
  return ipaddr.IPv4.isValidFourPartDecimal(bare) || ipaddr.IPv6.isValid(bare) ? ipaddr.process(bare) : undefined;
}

/** An address, or a network such as `10.0.0.0/24`. */
export function readRange(text: string): Range | undefined {
  const [, host = '', prefix] = /^([^/[]+)(?:\/(\d+))?$/.exec(text) ?? [];
  const address = /^[\d.]+:\d+$/.test(host) ? undefined : readAddress(host);
  if (!address) return;
  const width = address.toByteArray().length * 8;
  const bits = Number(prefix ?? width);
  // With a prefix of 0, anyone could claim any address.
  return bits > 0 && bits <= width ? [address, bits] : undefined;
}

/** The reverse proxies whose forwarding headers are believed. */
export class Proxies {
  private readonly ranges: Range[];

  constructor(entries: readonly string[] = []) {
    this.ranges = entries.map(readRange).filter((range) => range !== undefined);
  }

  get areAllOnThisMachine(): boolean {
    return this.ranges.every(([address]) => address.range() === 'loopback');
  }

  has(address: Address): boolean {
    return this.ranges.some(([base, bits]) => base.kind() === address.kind() && address.match(base, bits));
  }

  /** Each proxy appends whom it heard from. All that comes before the first stranger is that stranger's claim. */
  callerBehind(proxy: Address, forwardedFor: string): Address {
    let caller = proxy;
    for (const hop of forwardedFor.split(',').reverse()) {
      const earlier = this.has(caller) && readAddress(hop.trim());
      if (!earlier) break;
      caller = earlier;
    }
    return caller;
  }
}

/** One device may use any address of its IPv6 network, so that network is the caller. */
export function callerName(address: Address): string {
  if (address instanceof ipaddr.IPv4) return address.toString();
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}
