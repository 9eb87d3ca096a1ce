export const wordRequests = {};
