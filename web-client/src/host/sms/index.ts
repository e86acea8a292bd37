import { lazy } from "../../ui/lazy";

/** Fetched only by a host who uses SMS. */
export const SmsTools = lazy(async () => (await import("./SmsTools")).SmsTools);
export const ReservedWarning = lazy(async () => (await import("./Reserved")).ReservedWarning);
