export const ANSWERS: string[] = ["apple", 'bread',];
// more
const allowed = [`crane`];
