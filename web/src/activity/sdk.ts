// Built into a file of its own, which only Discord's frame fetches.
export { DiscordSDK } from "@discord/embedded-app-sdk";
