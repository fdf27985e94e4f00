import type { ToolchainOptions } from '@benchroom/toolchain';

export interface HttpsSettings {
  /** Paths of PEM files. Without them, a certificate is generated. */
  own?: { cert: string; key: string };
}

/** How this server was started. A class, so that Nest can inject it. */
export abstract class Settings {
  abstract port: number;
  abstract dataFolder: string;
  /** PostgreSQL. Without it, the embedded database in the data folder. */
  abstract databaseUrl?: string;
  /** Open to the local network from the start. */
  abstract lan?: boolean;
  /** The address by which the server is known behind a proxy or in the school's DNS. */
  abstract publicUrl?: string;
  /** Addresses and networks of the reverse proxies at `publicUrl`. With them, the room is always open. */
  abstract proxies?: string[];
  abstract https?: HttpsSettings;
  /** Without it, there are no metrics. */
  abstract metricsToken?: string;
  /** Seals providers’ keys. Servers of one database need the same; without it, the data folder holds one. */
  abstract secret?: string;
  /** `host:port` at which the other servers of the database reach this one. By default a free port on loopback. */
  abstract peerAddress?: string;
  /** How long a silent server keeps its classes. */
  abstract leaseSeconds?: number;
  abstract demo?: boolean;
  /** Where the compiler and libraries come from, if not from the usual places. */
  abstract toolchain?: Partial<ToolchainOptions>;
}
