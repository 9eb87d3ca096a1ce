import { createRoot } from 'react-dom/client';
import './blank.css';

createRoot(document.getElementById('root')!).render(
  <main className="p-4">
    <textarea aria-label="Message" placeholder="Message" className="w-full rounded border p-2" />
  </main>,
);
