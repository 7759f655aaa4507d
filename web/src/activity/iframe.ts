/**
 * Whether this is Discord's frame. The server lets anyone frame an address with a `frame_id`,
 * so such a page must never take up a link or a stored session.
 */
export const isInIframe = new URLSearchParams(location.search).has("frame_id") || window.top !== window;
