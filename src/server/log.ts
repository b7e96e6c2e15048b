import { getLogger, type Logger } from "@logtape/logtape";

/** Pass users' text as a property, which is printed quoted and escaped. Never pass a key. */
export const log: Logger = getLogger("quarry");
