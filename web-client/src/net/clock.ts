/** The server's clock, told from `performance.now`, so that the device's date plays no part. */
export class ServerClock {
  private offset = 0;
  private roundTrip = Number.POSITIVE_INFINITY;

  now(): number {
    return performance.now() + this.offset;
  }

  /** Takes in a reply that has just arrived, to a request sent at `sentAt`. */
  sample(sentAt: number, serverNow: number): void {
    const roundTrip = performance.now() - sentAt;
    const offset = serverNow - (sentAt + roundTrip / 2);
    // Each estimate is within half its round trip of the truth. If two cannot both be, a clock
    // has jumped, as `performance.now` does when a phone sleeps.
    const jumped = Math.abs(offset - this.offset) > (roundTrip + this.roundTrip) / 2 + 2;
    if (roundTrip <= this.roundTrip || jumped) {
      this.offset = offset;
      this.roundTrip = roundTrip;
    }
  }

  /** Lets the next sample win, as a new socket may lead to another server. */
  distrust(): void {
    this.roundTrip = Number.POSITIVE_INFINITY;
  }
}
