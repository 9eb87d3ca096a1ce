import { useEffect, useState } from 'react';
import { dayOf } from '@/lib/core/memory/day';

function currentDay(): string {
  return dayOf(new Date(), Intl.DateTimeFormat().resolvedOptions().timeZone);
}

/** The learner's day. It is polled, since a timer set for midnight would sleep with the computer. */
export function useToday(): string {
  const [today, setToday] = useState(currentDay);
  useEffect(() => {
    const timer = setInterval(() => setToday(currentDay()), 30_000);
    return () => clearInterval(timer);
  }, []);
  return today;
}
