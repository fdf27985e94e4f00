/** Whether an address opens only on the computer that runs Benchroom. */
export const isOnThisComputer = (url: string) => /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(url).hostname);
