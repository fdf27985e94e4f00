import { BlockList, isIP } from 'node:net';
import { type Problem, refuseTutor } from './words';

const familyOf = (address: string) => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

function listOf(...subnets: string[]): BlockList {
  const list = new BlockList();
  for (const subnet of subnets) {
    const [address = '', prefix] = subnet.split('/');
    list.addSubnet(address, Number(prefix), familyOf(address));
  }
  return list;
}

const FORBIDDEN = listOf(
  // Link-local, also through NAT64.
  ...['169.254.0.0/16', 'fe80::/10', '64:ff9b::a9fe:0/112'],
  // Where clouds keep a machine's credentials outside that range.
  ...['100.100.100.200/32', '168.63.129.16/32', '192.0.0.192/32', 'fd00:ec2::/32', 'fd20:ce::254/128'],
  // No one host.
  ...['0.0.0.0/8', '224.0.0.0/3', '::/128', 'ff00::/8'],
);
const NEARBY = listOf(
  ...['127.0.0.0/8', '10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', '100.64.0.0/10'],
  ...['::1/128', 'fc00::/7'],
);
const METADATA_NAME = /^(metadata|metadata\.google\.internal|metadata\.goog|instance-data(\..+\.internal)?)\.?$/;

/** Why a host, by name or by number, cannot be a provider. A name is judged again by what it resolves to. */
export function barrierAt(host: string, protocol: string): Problem | undefined {
  const address = host.replace(/^\[|\]$|%.*/g, '');
  if (!isIP(address)) return METADATA_NAME.test(host) ? 'address_forbidden' : undefined;
  if (FORBIDDEN.check(address, familyOf(address))) return 'address_forbidden';
  // Children's words and the key never cross the internet in the clear.
  if (protocol === 'http:' && !NEARBY.check(address, familyOf(address))) return 'address_unencrypted';
}

/** The base of a provider's API, from the address as its docs give it: bare, with `/v1`, or of the endpoint itself. */
export function baseUrlOf(typed: string): string {
  const url = URL.parse(typed);
  if (!url || !['http:', 'https:'].includes(url.protocol)) throw refuseTutor('address_invalid');
  // A key in the address would be shown with it.
  if (url.username || url.password || url.search) throw refuseTutor('address_with_secret');
  const barrier = barrierAt(url.hostname, url.protocol);
  if (barrier) throw refuseTutor(barrier);
  return url.origin + (url.pathname.replace(/(?<!\/)\/+$/, '').replace(/\/(chat\/completions|messages)$/, '') || '/v1');
}
