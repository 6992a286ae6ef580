export { answerQuestions, questionsOf, type UserAnswer, type UserQuestion } from "./questions.ts";
export { userInteraction, userInteractionType } from "./user-interaction.ts";
