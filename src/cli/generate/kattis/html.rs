//! The statement as a web page. DOMjudge cannot typeset LaTeX, so it shows this to the teams.

use regex_lite::Regex;

/// Each construct of LaTeX that our statements use, as a pattern and its HTML. They apply in order.
const CONSTRUCTS: [(&str, &str); 13] = [
    (r"\\section\*\{(.*?)\}\n*", "<h2>$1</h2>\n\n"),
    (r"\\emph\{(.*?)\}", "<em>$1</em>"),
    (r"\\texttt\{(.*?)\}", "<code>$1</code>"),
    (r"(?s)\\begin\{enumerate\}(.*?)\\end\{enumerate\}", "<ol>$1</ol>"),
    (r"(?s)\\begin\{itemize\}(.*?)\\end\{itemize\}", "<ul>$1</ul>"),
    (r"\\item ", "<li>"),
    (r"\\le\b", "&le;"),
    (r"\\ge\b", "&ge;"),
    (r"\\cdot\b", "&middot;"),
    (r"\\max\b", "max"),
    (r"\$([-\d]+)\$", "$1"),
    (r"\$([^$]*)\$", "<var>$1</var>"),
    (r"\n\n+([^<\n])", "\n<p>$1"),
];

/// A whole page. DOMjudge adds neither the limits nor the sample to a statement.
pub(super) fn page(
    name: &str,
    limits: &str,
    statement: &str,
    [input, output]: [&str; 2],
) -> String {
    let body = CONSTRUCTS.iter().fold(statement.to_owned(), |text, (latex, html)| {
        let pattern = Regex::new(latex).expect("the patterns are valid");
        pattern.replace_all(&text, *html).into_owned()
    });
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<title>{name}</title>
<style>body {{ max-width: 45em; margin: 2em auto; padding: 0 1em; line-height: 1.5 }}</style>
<h1>{name}</h1>
<p>{limits}
<p>{body}
<h2>Sample input</h2>
<pre>{input}</pre>
<h2>Sample output</h2>
<pre>{output}</pre>
</html>
"#
    )
}
