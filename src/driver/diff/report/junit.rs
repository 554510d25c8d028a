//! The report as JUnit XML, which CI services show as a list of tests. A program that is set aside is a skipped test.

use std::io::{self, Write};

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::text::printable;
use super::{Entry, Report};

const SUITE: &str = "minicc diff";

impl Report {
    pub fn write_junit(&self, out: &mut dyn Write) -> io::Result<()> {
        let tests = self.files.len();
        let failures = self.files.iter().filter(|entry| entry.examination.is_failure()).count();
        let passes = self.files.iter().filter(|entry| entry.examination.is_pass()).count();
        let counts = [("tests", tests), ("failures", failures), ("errors", 0), ("skipped", tests - failures - passes)];
        let counts = counts.map(|(name, count)| (name, count.to_string()));

        let mut xml = Writer::new_with_indent(&mut *out, ' ', 2);
        xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
        xml.create_element("testsuites").write_inner_content(|xml| {
            let suite = xml.create_element("testsuite").with_attribute(("name", SUITE));
            let suite = suite.with_attributes(counts.iter().map(|(name, count)| (*name, count.as_str())));
            suite.write_inner_content(|xml| self.files.iter().try_for_each(|entry| self.write_case(xml, entry)))?;
            Ok(())
        })?;
        writeln!(out)
    }

    fn write_case(&self, xml: &mut Writer<impl Write>, entry: &Entry) -> io::Result<()> {
        // A generated program keeps its name from run to run, whether or not it was saved.
        let name = entry.seed.map_or_else(|| printable(&entry.file), crate::driver::diff::csmith::file_name);
        let class = printable(&self.scope.subject);
        let case = xml.create_element("testcase").with_attributes([("name", &*name), ("classname", &*class)]);
        if entry.examination.is_pass() {
            case.write_empty()?;
            return Ok(());
        }
        let mut findings = entry.examination.findings(&entry.file);
        findings.extend(entry.reduction_finding());
        let message = printable(findings.first().map_or("it defines nothing", |finding| &finding.heading));
        let text: String = findings.iter().map(|it| printable(&format!("{}\n{}\n", it.heading, it.details))).collect();
        let element = if entry.examination.is_failure() { "failure" } else { "skipped" };
        case.write_inner_content(|xml| {
            xml.create_element(element)
                .with_attribute(("message", &*message))
                .write_text_content(BytesText::new(&text))?;
            Ok(())
        })?;
        Ok(())
    }
}
