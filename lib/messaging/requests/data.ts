export const dataRequests = {};
