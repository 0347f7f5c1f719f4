# A model-made translation of ../en/solution.ftl into simplified Chinese.
