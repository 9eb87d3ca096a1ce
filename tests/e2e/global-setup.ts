import { findChrome } from '../../scripts/browser/find-chrome';
import { buildForTests } from '../support/build-extension';

export default function setUp() {
  findChrome();
  buildForTests();
}
