/** A call that went through, with what it has to tell. */
export type Success<Fields = unknown> = { readonly ok: true } & Readonly<Fields>;

/** A call that was turned down and changed nothing. `reason` is a stable kebab-case code. */
export type Refusal<Reason extends string = string, Fields = unknown> = {
  readonly ok: false;
  readonly reason: Reason;
} & Readonly<Fields>;

/** What every call that can be refused returns. */
export type Result<Fields = unknown, Reason extends string = string> = Success<Fields> | Refusal<Reason>;

/** The success that has nothing to add. */
export const OK: Success = /* @__PURE__ */ Object.freeze({ ok: true });

/** Makes a refusal, with any fields that explain it. */
export function refuse<const Reason extends string, Fields extends object = object>(
  reason: Reason,
  fields?: Fields,
): Refusal<Reason, Fields> {
  return { ok: false, reason, ...fields } as Refusal<Reason, Fields>;
}
