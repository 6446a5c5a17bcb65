// droll ships no types.
declare module 'droll' {
  const droll: { roll(formula: string): { readonly total: number } };
  export default droll;
}
