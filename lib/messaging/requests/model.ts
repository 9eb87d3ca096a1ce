export const modelRequests = {};
