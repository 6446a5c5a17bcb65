import type { Owner } from './ledger';

/** The checks or the tables whose ports are being asked, so that a port cannot lead back to itself without end. */
export class Enquiries {
  private readonly open: Owner[] = [];

  /** Says whether a port is being asked about this owner. */
  has({ id, actor, subject }: Owner): boolean {
    return this.open.some((owner) => owner.id === id && owner.actor === actor && owner.subject === subject);
  }

  /** Asks a port about an owner. */
  about<Answer>(owner: Owner, ask: () => Answer): Answer {
    this.open.push(owner);
    try {
      return ask();
    } finally {
      this.open.pop();
    }
  }
}
