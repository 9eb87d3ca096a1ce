export const memoryRequests = {};
