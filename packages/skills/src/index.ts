export { type SkillsOptions, skillSkipped, skills, skillsType } from "./skills.ts";
