// The list of lessons, and the ways into and out of them.
import "./learn.css";
import { showPage } from "../net/socket";
import type { Course, Learning } from "../protocol";
import { state } from "../state";
import { request } from "../table/moves";
import { Button } from "../ui/button";
import { say } from "../words";

export const openPosition = (key: string) => request({ type: "position", key });

export async function openCoachedHand(game: string): Promise<void> {
  const answer = await request({ type: "coached hand", game: game === "101" ? game : "classic" });
  if (answer?.type === "done") showPage("coached");
}

/** To the list, from any page. */
export function LearnLink() {
  if (!state.welcome?.may_sit || state.welcome.is_guest) return null;
  const go = () => {
    showPage("learn");
    openPosition("");
  };
  return <Button label={say("learn")} act={go} />;
}

function Lessons({ course, isFirst }: { course: Course; isFirst: boolean }) {
  const due = course.lessons.find((lesson) => !lesson.chosen);
  return (
    <section aria-label={course.title}>
      <h3>{course.title}</h3>
      <div class="lessons">
        {course.lessons.map((lesson, at) => (
          <Button
            key={lesson.value}
            kind={isFirst && lesson === due ? "gold" : ""}
            label={`${lesson.chosen ? "✓" : `${at + 1}.`} ${lesson.title}`}
            act={() => openPosition(lesson.value)}
          />
        ))}
        <Button
          kind={due ? "whole" : "whole gold"}
          label={say("coachedHand")}
          act={() => openCoachedHand(course.game)}
        />
      </div>
    </section>
  );
}

export function LearnMenu({ learning }: { learning: Learning }) {
  const first = learning.courses.find((course) => course.lessons.some((lesson) => !lesson.chosen));
  return (
    <section class="felt lobby learn-menu" aria-label={say("learn")}>
      <h2>{say("learn")}</h2>
      <p>{say("learnIntroduction")}</p>
      {learning.drill && <Button kind="gold" label={say("drills")} act={() => openPosition(learning.drill ?? "")} />}
      <p class="notes">{learning.drills}</p>
      {learning.courses.map((course) => (
        <Lessons key={course.game} course={course} isFirst={course === first && !learning.drill} />
      ))}
      <p class="notes">{say("kindDeal")}</p>
      {learning.has_table && <Button label={say("resume")} act={() => showPage("table")} />}
    </section>
  );
}
