/** Transactions take turns, so a whole class saving at once makes the last one wait. */
export const TRANSACTION_OPTIONS = { maxWait: 20_000, timeout: 20_000 };
