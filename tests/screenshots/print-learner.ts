import { yearOfPractice } from '../simulation/year-of-practice';

console.log(JSON.stringify(await yearOfPractice(45)));
